package store

// ServerTables lists the tables that are emptied of a removed server.
func ServerTables() []string { return serverTables }

// PersonalColumns lists, as "table.column", what Export and Forget go by.
func PersonalColumns() (names []string) {
	for _, p := range personalColumns {
		names = append(names, p.table+"."+p.column)
	}
	return names
}

// ExecOnWriter runs a statement on the connection through which a SQLite store writes.
func (s *Store) ExecOnWriter(statement string) error {
	_, err := s.writers.Exec(statement)
	return err
}
