package table

import (
	"slices"
	"strings"

	"github.com/pokeriq/pokeriq/internal/club/night"
	"github.com/pokeriq/pokeriq/internal/club/nightfile/notation"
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
	colField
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
	colBuyIn: {"buyin", "buyinamount", "entryfee", "startgeld", "inkop", "inleg"},
	colSpent: {"spent", "totalspent", "spend", "totalspend", "totalcost", "totalbuyin", "cost", "invested", "ausgaben"},
	colWinnings: {
		"winnings", "totalwinnings", "prize", "prizemoney", "prizewinnings", "payout", "won",
		"gewinn", "preisgeld", "vinst", "gevinst", "gains", "premio",
	},
	colPool:       {"prizepool", "totalprizepool", "pool", "pot", "totalpot", "preispool", "prispott"},
	colKnockouts:  {"knockouts", "knockout", "kos", "ko", "hits", "eliminations", "kills"},
	colRebuys:     {"rebuys", "rebuy", "reentries"},
	colAddOns:     {"addons", "addon"},
	colRebuysPaid: {"rebuys" + paid},
	colAddOnsPaid: {"addons" + paid},
	colPractice:   {"practice", "practise"},
	colContinued:  {"continued"},
	colFirstName:  {"firstname", "givenname", "forename", "vorname", "fornamn", "voornaam", "prenom"},
	colLastName:   {"lastname", "surname", "familyname", "nachname", "efternamn", "achternaam", "apellido", "cognome"},
}

// likelyTitles mean a column only if all its cells fit, and otherwise leave it
// unread: "Winst" may be a net loss, and "Players" a list of names.
var likelyTitles = [columnCount][]string{
	colBuyIn: {
		"entrycost", "stake", "einsatz", "antrittsgeld", "startgebuhr", "startgebuehr", "einkauf", "insats", "startavgift",
		"anmalningsavgift", "innsats", "indsats", "indskud", "innkjøp", "inzet", "inschrijfgeld", "cave", "mise", "droitdentree",
		"entrada", "inscripcion", "inscricao", "iscrizione", "wpisowe", "osallistumismaksu", "sisaanosto", "взнос", "баиин",
	},
	colSpent: {
		"totalinvested", "totalin", "moneyin", "gesamteinsatz", "einzahlung", "eingezahlt", "kosten", "totalinsats", "kostnad",
		"totaleinleg", "depense", "depenses", "gasto", "invertido", "investido", "spesa", "koszt",
	},
	colWinnings: {
		"winning", "prizes", "payouts", "amountwon", "moneywon", "cashwon", "prizewon", "cashprize", "cashout", "earnings",
		"gewinne", "auszahlung", "vinster", "prispengar", "vinstsumma", "utbetalning", "utbetalt", "premie", "præmie",
		"winst", "prijs", "prijzengeld", "uitbetaling", "gain", "premios", "ganancia", "ganancias", "premiacao", "ganhos",
		"vincita", "vincite", "wygrana", "nagroda", "voitto", "voitot", "palkinto", "выигрыш", "приз",
	},
	colPool: {
		"prizefund", "totalpool", "topf", "preistopf", "gesamtpot", "pott", "prispool", "premiepott", "pulje", "præmiepulje",
		"prijzenpot", "cagnotte", "bote", "pozo", "montepremi", "pula", "potti",
	},
	colKnockouts: {"elims", "eliminierungen", "utslagningar", "eliminaciones", "eliminacoes", "eliminazioni"},
	colRebuys: {
		"reentry", "rebuycount", "numrebuys", "noofrebuys", "nachkaufe", "nachkaeufe", "nachkauf", "aterkop", "omkop", "genkøb",
		"gjenkjøp", "herinkoop", "recave", "recaves", "recompra", "recompras", "rientri", "dokupy", "ребаи",
	},
	colAddOns: {"tillaggskop", "tillagg", "tilkøb", "zukauf", "zukaufe", "аддон"},
	colField: {
		"fieldsize", "field", "numberofplayers", "noofplayers", "numplayers", "playercount", "totalplayers", "ofplayers", "players",
		"entrants", "totalentrants", "runners", "participants", "attendance", "outof", "of", "anzahlspieler", "spielerzahl",
		"spieleranzahl", "teilnehmerzahl", "anzahlteilnehmer", "teilnehmer", "antalspelare", "antaldeltagare", "deltagare",
		"antalspillere", "antallspillere", "deltagere", "deltakere", "aantalspelers", "spelers", "deelnemers", "nombredejoueurs",
		"joueurs", "jugadores", "participantes", "jogadores", "giocatori", "partecipanti", "pelaajia", "liczbagraczy", //nolint:misspell // Spanish
		"spieler", "spelare", entries, "total" + entries,
	},
}

// entries counts rebuys too, in a table that has them.
const entries = "entries"

// columnTitled returns the column that a title means, taken by itself.
func columnTitled(title string) (column, bool) {
	col, known := columnsByKey[titleKey(title)]
	return col, known
}

func isTitleOf(col column, title string) bool {
	titled, known := columnTitled(title)
	return known && titled == col
}

var columnsByKey = func() map[string]column {
	columns := make(map[string]column)
	for _, list := range [][columnCount][]string{likelyTitles, titles} {
		for col, keys := range list {
			for _, key := range keys {
				columns[key] = column(col)
			}
		}
	}
	return columns
}()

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
	if last := len(words) - 1; last > 0 && notation.IsCurrencyWord(words[last]) {
		words = words[:last]
	}
	key := strings.Join(words, "")
	for _, col := range []column{colRebuys, colAddOns} {
		if (slices.Contains(titles[col], key) || slices.Contains(likelyTitles[col], key)) && namesCurrency(title) {
			return titles[col][0] + paid
		}
	}
	return key
}

// namesCurrency is false for "Rebuys ($20)", which is a count with its price.
func namesCurrency(title string) bool {
	return !hasDigit(title) && (hasCurrencySign(title) || slices.ContainsFunc(night.Words(title), notation.IsCurrencyWord))
}
