package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	postgresConnections = 12
	noPrivilege         = "42501"
	// postgresPatience leaves time to tell someone within Discord's three seconds.
	postgresPatience = 2 * time.Second
)

func postgresConfig(url string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = postgresPatience
	}
	return config, nil
}

func postgresPool(config *pgx.ConnConfig) *sql.DB {
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	db.SetConnMaxIdleTime(5 * time.Minute)
	return db
}

func openPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := postgresConfig(url)
	if err != nil {
		return nil, err
	}
	db := postgresPool(config)
	e := &engine{
		readers: db, writers: db, readTimeout: postgresPatience, writeTimeout: 5 * time.Second,
		isOutage: isPostgresOutage,
		faultOf:  postgresFault, checkAccess: lockTablesForWriting,
		lockQuery:     `SELECT pg_advisory_xact_lock(hashtext(current_schema()), hashtext($1))`,
		hasTableQuery: `SELECT COUNT(*) FROM pg_tables WHERE schemaname = current_schema() AND tablename = $1`,
	}
	e.watch = newWatch()
	err = e.migrate(ctx)
	if err != nil && !isPostgresOutage(err) {
		return nil, errors.Join(fmt.Errorf("open the database: %w", err), db.Close())
	}
	e.watch.start(err, func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(ctx, postgresPatience)
		defer cancel()
		return db.PingContext(ctx)
	}, e.migrate)
	e.news.relay = newRelay(db, config, &e.news)
	return &Store{engine: e}, nil
}

func postgresFault(err error) Fault {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	if !ok {
		return ""
	}
	return map[string]Fault{"53100": Full, "55P03": Locked, "25006": ReadOnly, noPrivilege: ReadOnly, "XX001": Corrupt, "XX002": Corrupt}[refusal.Code]
}

// lockTablesForWriting takes the lock that any write takes, which no other write waits for.
func lockTablesForWriting(ctx context.Context, tx *Store) error {
	_, err := tx.exec(ctx, `LOCK TABLE `+strings.Join(serverTables, ", ")+` IN ROW EXCLUSIVE MODE`)
	return err
}

func isPostgresOutage(err error) bool {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		// A broken connection, a lack of resources, a shutdown, or a fault of the machine.
		return slices.Contains([]string{"08", "53", "57", "58"}, refusal.Code[:2]) ||
			(postgresFault(err) != "" && refusal.Code != noPrivilege)
	}
	_, network := errors.AsType[net.Error](err)
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	return network || connecting || errors.Is(err, pgconn.ErrConnClosed) ||
		errors.Is(err, driver.ErrBadConn) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}
