package store

import (
	"context"
	"database/sql"
	"sync"
)

// prepared is a pool that parses each query once, which is most of what a small read costs in
// SQLite. The queries are all in the source, so there are few. They are closed with the pool.
type prepared struct {
	*sql.DB
	statements sync.Map // of *sql.Stmt, by query
}

func (p *prepared) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, known := p.statements.Load(query)
	if !known {
		fresh, err := p.PrepareContext(ctx, query)
		if err != nil {
			return nil, err
		}
		statement, known = p.statements.LoadOrStore(query, fresh)
		if known {
			defer fresh.Close()
		}
	}
	return statement.(*sql.Stmt).QueryContext(ctx, args...) //nolint:sqlclosecheck // the statement is kept
}
