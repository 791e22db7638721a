package api

import (
	"github.com/pokeriq/pokeriq/internal/account/uploads"
	"github.com/pokeriq/pokeriq/internal/base/text"
	"github.com/pokeriq/pokeriq/internal/club"
)

// OptionsRequest says how to read a file, in a query or in a body. Like [Paging], it is exported for huma.
type OptionsRequest struct {
	Hero      string `query:"hero" json:"hero,omitempty" maxLength:"100" doc:"A player's name at the table, for files that do not mark it. Answers the problem no_hero."`
	DateOrder string `query:"date_order" json:"date_order,omitempty" enum:"dmy,mdy,ymd" doc:"How a club's table writes 03/04/25, if its other dates do not show that. Answers the problem ambiguous_date."`
	Encoding  string `query:"encoding" json:"encoding,omitempty" maxLength:"50" doc:"Of files that are not Unicode, such as windows-1250. Without it, it is guessed. Answers the problem garbled_name."`
	Columns   string `query:"columns" json:"columns,omitempty" maxLength:"4000" doc:"What columns of a club's table hold, each by its title or letter: Stake=buyin,F=ignore. Answers the problems missing_column and unread_column."`
	Date      string `query:"date" json:"date,omitempty" maxLength:"10" doc:"The day, as 2026-01-31, of a club's file that has no dates in it. Answers the problem missing_date."`
}

func (r OptionsRequest) options() (uploads.Options, error) {
	encoding, err := text.ParseEncoding(r.Encoding)
	if err != nil {
		return uploads.Options{}, err
	}
	return club.CheckOptions(uploads.Options{Hero: r.Hero, DateOrder: r.DateOrder, Encoding: encoding, Columns: r.Columns, Date: r.Date})
}

type uploadQuery struct {
	Filename string `query:"filename" json:"filename,omitempty" maxLength:"1000" doc:"Names the file in lists and problems."`
	OptionsRequest
}

// uploadURLRequest is a type of its own, as a schema takes its type's name.
type uploadURLRequest uploadQuery
