package table

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pokeriq/pokeriq/internal/base/problem"
	"github.com/pokeriq/pokeriq/internal/club/night"
)

type column int

const (
	colDate column = iota
	colPlayer
	colPlace
	colNight
	colBuyIn
	colSpent
	colWinnings
	colPool
	colKnockouts
	colRebuys
	colAddOns
	colRebuysPaid
	colAddOnsPaid
	colPractice
	colContinued
	colFirstName
	colLastName
	columnCount
)

// titles lists what each column may be called, in the form titleKey gives. Of
// two titles for one column the earlier wins: next to "player", "name" is the
// tournament's.
var titles = [columnCount][]string{
	colDate: {
		"date", "gamedate", "tournamentdate", "eventdate", "nightdate", "dateplayed", "playedon", "playedat", "startdate",
		"datetime", "datum", "dato", "fecha", "data", "paivamaara", "pvm", "дата", "日付", "日期", "played", "day", "when",
	},
	colPlayer: {
		"player", "playername", "spieler", "spelare", "spiller", "speler", "joueur", "jugador", "jogador", "giocatore",
		"pelaaja", "gracz", "игрок", "nickname", "nick", "fullname", "name", "namn", "navn", "naam", "nom", "nombre", "nome",
		"nimi", "имя", "名前", "姓名", "players", "member", "participant", "entrant", "username", "screenname", "who",
	},
	colPlace: {
		"place", "finishingplace", "finishplace", "finalplace", "finishingposition", "finishposition", "finalposition",
		"finalrank", "finish", "placing", "placement", "position", "pos", "rank", "platz", "platzierung", "plats",
		"placering", "plass", "plassering", "plaats", "positie", "rang", "classement", "puesto", "posicion", "posicao",
		"colocacao", "posizione", "sija", "sijoitus", "miejsce", "место", "順位", "名次", "ranking", "placed", "finished", "result",
	},
	colNight: {
		"night", "nightid", "nightno", "nightnumber", "tournament", "tournamentid", "tournamentname", "tournamentno",
		"tourney", "event", "eventid", "eventname", "gameid", "gameno", "gamenumber", "game", "turnier", "turnering",
		"toernooi", "tournoi", "torneo", "torneio", "turnaus", "turniej", "турнир", "abend",
	},
	colBuyIn:      {"buyin", "buyinamount", "entryfee", "startgeld", "inkop", "inleg"},
	colSpent:      {"spent", "totalspent", "spend", "totalspend", "totalcost", "totalbuyin", "cost", "invested", "ausgaben"},
	colWinnings:   {"winnings", "totalwinnings", "prize", "prizemoney", "prizewinnings", "payout", "won", "gewinn", "preisgeld", "vinst", "gevinst", "gains", "premio"},
	colPool:       {"prizepool", "totalprizepool", "pool", "pot", "totalpot", "preispool", "prispott"},
	colKnockouts:  {"knockouts", "knockout", "kos", "ko", "hits", "eliminations", "kills"},
	colRebuys:     {"rebuys", "rebuy", "reentries"},
	colAddOns:     {"addons", "addon"},
	colRebuysPaid: {"rebuys" + paid, "rebuy" + paid, "reentries" + paid},
	colAddOnsPaid: {"addons" + paid, "addon" + paid},
	colPractice:   {"practice", "practise"},
	colContinued:  {"continued"},
	colFirstName:  {"firstname", "givenname", "forename", "vorname", "fornamn", "voornaam", "prenom"},
	colLastName:   {"lastname", "surname", "familyname", "nachname", "efternamn", "achternaam", "apellido", "cognome"},
}

// A header knows where each column is.
type header struct {
	line  int
	width int
	at    [columnCount]int // -1 where the table has no such column
	order DateOrder        // from a title such as "Date (dd/mm/yyyy)"
	clash *problem.Problem // two columns have the same title
}

func readHeader(line int, cells []cell) *header {
	h := &header{line: line, width: len(cells)}
	var keys []string // of the filled cells, which may be few and far apart
	var positions []int
	for i, c := range cells {
		if c.text != "" {
			keys, positions = append(keys, titleKey(c.text)), append(positions, i)
		}
	}
	for col := range columnCount {
		h.at[col] = -1
		for _, title := range titles[col] {
			if i := slices.Index(keys, title); i >= 0 {
				h.at[col] = positions[i]
				if slices.Contains(keys[i+1:], title) {
					h.clash = problem.New(AmbiguousColumn, "two columns are called %s; rename the one that is not the night's results",
						problem.Excerpt(cells[positions[i]].text))
				}
				break
			}
		}
	}
	h.pairNames(cells)
	if h.at[colDate] >= 0 {
		h.order = orderInTitle(cells[h.at[colDate]].text)
	}
	return h
}

// pairNames settles which columns make up the name. Beside a first name alone,
// a plain "name" is the surname, and beside a surname alone the first name.
func (h *header) pairNames(cells []cell) {
	player, first, last := &h.at[colPlayer], &h.at[colFirstName], &h.at[colLastName]
	if *player < 0 {
		return
	}
	plain := slices.Contains([]string{"name", "namn", "naam", "nom", "nombre", "nome"}, titleKey(cells[*player].text))
	switch {
	case plain && *first >= 0 && *last < 0:
		*last, *player = *player, -1
	case plain && *last >= 0 && *first < 0:
		*first, *player = *player, -1
	}
}

// paid ends the key of a count that a table gives as money.
const paid = " paid"

// titleKey reduces "Buy-in (€)" to "buyin", and "Rebuys (€)" to "rebuys paid".
func titleKey(title string) string {
	name := title
	if i := strings.IndexAny(title, "(["); i > 0 {
		name = title[:i]
	}
	if len(name) > maxTitle {
		return ""
	}
	words := night.Words(name)
	if last := len(words) - 1; last > 0 && slices.Contains(currencies, words[last]) {
		words = words[:last]
	}
	key := strings.Join(words, "")
	if (slices.Contains(titles[colRebuys], key) || slices.Contains(titles[colAddOns], key)) && namesCurrency(title) {
		return key + paid
	}
	return key
}

// namesCurrency is false for "Rebuys ($20)", which is a count with its price.
func namesCurrency(title string) bool {
	isSign := func(r rune) bool { return unicode.Is(unicode.Sc, r) }
	isCode := func(word string) bool { return slices.Contains(currencies, word) }
	return !hasDigit(title) && (strings.ContainsFunc(title, isSign) || slices.ContainsFunc(night.Words(title), isCode))
}

// missing names the columns that every table needs and this one lacks.
func (h *header) missing() []string {
	var names []string
	for _, col := range []column{colDate, colPlayer, colPlace} {
		if h.at[col] < 0 && (col != colPlayer || h.at[colFirstName] < 0) {
			names = append(names, titles[col][0])
		}
	}
	return names
}

// holdsData is a quick way to tell that a row is not another header.
func (h *header) holdsData(cells []cell) bool {
	i := h.at[colPlace]
	return i < len(cells) && hasDigit(cells[i].text)
}

func (h *header) pick(line int, cells []cell) *row {
	r := &row{line: line}
	for col, i := range h.at {
		if 0 <= i && i < len(cells) {
			r.cells[col], r.numeric[col] = cells[i].text, cells[i].numeric
		}
	}
	if r.cells[colPlayer] == "" {
		r.cells[colPlayer] = strings.TrimSpace(r.cells[colFirstName] + " " + r.cells[colLastName])
	}
	return r
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }
