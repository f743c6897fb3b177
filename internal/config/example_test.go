package config_test

import (
	"fmt"
	"log"

	"github.com/spf13/pflag"

	"example.com/sudokubot/internal/config"
)

func ExampleLoad() {
	flags := pflag.NewFlagSet("serve", pflag.ExitOnError)
	config.AddFlags(flags)
	_ = flags.Parse([]string{"--discord-token=secret", "--database-url=postgres://bot:secret@db/sudoku"})

	c, err := config.Load(flags)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(c.Discord.Token, c.Database.URL)
	// Output: [redacted] postgres://[redacted]@db/sudoku
}
