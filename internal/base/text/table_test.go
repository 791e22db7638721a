package text_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/pokeriq/pokeriq/internal/base/text"
)

func TestOtherCodePagesAreDecoded(t *testing.T) {
	for page, tables := range map[*charmap.Charmap][]string{
		charmap.Windows1250: {
			"Paweł", "Kučera", "Kamiński", "Heřman", "Zdeněk", "Dębski", "Szőke", "Mădălina", "Elżbieta Wałęsa", "Sýkora Dvořák",
			"Łukasz Kamiński;Michał Wójcik;Grażyna Zając;20 zł",
			"Jiří Dvořák;Zdeněk Kučera;Tomáš Černý;200 Kč",
			"JIŘÍ DVOŘÁK;PETR TOMÍŠEK",
			"Szőke Gergő;Szűcs Győző;Kőműves Lőrincné",
			"Đorđević;Kovačić;Šimić",
			"Ştefan Mureşan;Cătălin Niţă",
		},
		charmap.Windows1251: {"Ян;Оля;Лев;Пётр Ильич;Ace;№", "Їжак Євген;Ігор", "ИВАН ПЕТРОВ"},
		charmap.Windows1253: {"Γιάννης;Νίκος Παππάς;20 €", "ΓΙΩΡΓΟΣ;ΝΙΚΟΣ"},
		charmap.Windows1254: {"Yılmaz", "Çağlar Yılmaz;Ayşe Güneş;İsmail Doğan"},
		charmap.Windows1257: {"Šarūnas Žukauskas;Eglė Baltrušaitė;Kęstutis", "Jānis Bērziņš;Mārtiņš Kalniņš"},
		charmap.Macintosh:   {"René", "Björn", "Søren", "Kühn", "Peña", "Åsa Öberg\rBjörn Müller\rJosé Núñez\r"},
	} {
		for _, table := range tables {
			if got, doubtful := text.DecodeTable([]byte(encode(page, table)), ""); got != strings.ReplaceAll(table, "\r", "\n") || doubtful != nil {
				t.Errorf("%s in %s: got %q, doubting %q", table, page, got, doubtful)
			}
		}
	}
}

func TestWesternNamesStayWesternInAnyCompany(t *testing.T) {
	cells := strings.Split("Søren Kjær;Åsa Öberg;Hélène Lefèvre;Niccolò;José Núñez;João Gonçalves Simões;Tõnu;Þórður Ægisson;Eyþór;Arsènie;Jürgen Weiß;"+
		"Tomáš;Lukáš;Zoë O’Brien;Seán Ó Súilleabháin;ÉLODIE;Väinö Määttä;£20;20\u00a0€;Nº;1ª;N°;½;Anne–Marie;D´Angelo", ";")
	for _, a := range cells {
		for _, b := range cells {
			data := []byte(encode(charmap.Windows1252, a+";"+b))
			if got, doubtful := text.DecodeTable(data, ""); got != a+";"+b || doubtful != nil {
				t.Errorf("%s and %s: got %q, doubting %q", a, b, got, doubtful)
			}
		}
	}
}

func TestOneOddWordIsDoubtedAndRespellsNoOther(t *testing.T) {
	data := []byte(encode(charmap.Windows1252, "Ace³;Muñoz"))
	if got, doubtful := text.DecodeTable(data, ""); got != "Ace³;Muñoz" || !slices.Equal(doubtful, []string{"Ace³"}) {
		t.Errorf("got %q, doubting %q", got, doubtful)
	}
}

func TestUnicodeIsLeftAlone(t *testing.T) {
	joined := append([]byte("\ufeffÅsa\r\n"), encode(charmap.Windows1250, "Paweł\r\n")...)
	for data, want := range map[string]string{
		"Ace³":                  "Ace³",
		"\xff\xfeA\x00\xb3\x00": "A³",
		string(joined):          "Åsa\nPaweł\n",
	} {
		if got, doubtful := text.DecodeTable([]byte(data), ""); got != want || doubtful != nil {
			t.Errorf("%q: got %q, doubting %q", data, got, doubtful)
		}
	}
}

func FuzzCodePage(f *testing.F) {
	f.Add([]byte("Pawe\xb3;1\r\n\xdf\xed;\xa3\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if got, _ := text.DecodeTable(data, ""); !utf8.ValidString(got) {
			t.Errorf("%q is not decoded", got)
		}
	})
}
