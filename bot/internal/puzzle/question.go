package puzzle

import (
	"context"
	"strings"

	"example.com/sudokubot/bot/internal/route"
)

// questionSign comes before Query.Question in a tag.
const questionSign = "="

// QuestionIn returns the Query.Question that a tag carries.
func QuestionIn(tag string) string {
	_, key, _ := strings.Cut(tag, questionSign)
	return key
}

// TargetOf leads the requester to a query, in the same message.
func (d *Desk) TargetOf(ctx context.Context, req *route.Call, v route.Verb, q Query) (Target, error) {
	reference, err := d.referBeside(ctx, q)
	return Target{Verb: v, Owner: req.User.ID, Reference: reference, View: q.View, Tag: q.Tag()}, err
}

// referBeside stores the position too where there is a question, as an id has no room for both.
func (d *Desk) referBeside(ctx context.Context, q Query) (string, error) {
	if q.Question == "" {
		return d.Refer(ctx, q.Position)
	}
	key, err := d.Store.Keep(ctx, pack(&q.Position), d.Now())
	return storedPrefix + key + referenceSuffix(ctx), err
}
