package puzzle

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/scan"
)

// AnswerPicture answers about what a picture shows. If a misreading may pass for the player's
// mistake, it only asks whether the reading is right.
func (s *Service) AnswerPicture(
	ctx context.Context, req *route.Call, answer Answerer, asked Correction, read *scan.Reading,
) (chat.Reply, error) {
	if read.Disputed {
		question, err := s.Question(ctx, req, req.Say.Text(locale.PictureQuestion), asked, asked)
		return s.withBoardAsRead(ctx, req.Say, question, read), err
	}
	message, err := answer(Pictured(ctx), req, asked.Query)
	if err != nil {
		return message, err
	}
	return s.WithReading(ctx, req, message, asked, read)
}

// Question asks whether a reading is right. Its buttons confirm one position, and open the form on another.
func (s *Service) Question(
	ctx context.Context, req *route.Call, text string, confirmed, toCorrect Correction,
) (chat.Reply, error) {
	yes, err := s.correctionIDs(ctx, req, confirmed)
	no := yes
	if err == nil && toCorrect != confirmed {
		no, err = s.correctionIDs(ctx, req, toCorrect)
	}
	return chat.Reply{Text: text, Rows: chat.ButtonRows(
		chat.Button{Label: req.Say.Text(locale.ConfirmButton), ID: yes(VerbConfirm)},
		chat.Button{Label: req.Say.Text(locale.CorrectButton), ID: no(VerbCorrect)},
	)}, err
}

// WithReading adds to an answer the board as it was read, and the way to correct it.
func (s *Service) WithReading(
	ctx context.Context, req *route.Call, message chat.Reply, again Correction, read *scan.Reading,
) (chat.Reply, error) {
	return s.OfferCorrection(ctx, req, s.withBoardAsRead(ctx, req.Say, message, read), again)
}

func (s *Service) withBoardAsRead(
	ctx context.Context, say locale.Voice, message chat.Reply, read *scan.Reading,
) chat.Reply {
	return reply.WithBoard(ctx, s.Lanes, say, message, explain.In(say).PictureRead(read), read.Position, read.Doubtful)
}
