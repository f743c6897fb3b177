package render

import (
	"context"
	"image"

	"example.com/sudokubot/solver/scene"
)

// Painted returns a scene's picture, and the area of its grid in that. It fails as ScenePNGWithin does.
func Painted(ctx context.Context, s scene.Scene) (picture image.Image, grid image.Rectangle, err error) {
	if err := s.Check(); err != nil {
		return nil, grid, err
	}
	l := layoutOf(&s)
	picture, err = paint(ctx, &s)
	return picture, image.Rectangle{l.corner(0, 0), l.corner(s.Size.Rows, s.Size.Columns)}, err
}
