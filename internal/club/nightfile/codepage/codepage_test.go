package codepage_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/pokeriq/pokeriq/internal/club/nightfile/codepage"
)

func encode(t *testing.T, page *charmap.Charmap, text string) []byte {
	t.Helper()
	data, err := page.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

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
			if got, doubtful := codepage.Decode(encode(t, page, table)); string(got) != table || doubtful != nil {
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
			data := encode(t, charmap.Windows1252, a+";"+b)
			if got, doubtful := codepage.Decode(data); !slices.Equal(got, data) || doubtful != nil {
				t.Errorf("%s and %s: got %q, doubting %q", a, b, got, doubtful)
			}
		}
	}
}

func TestOneOddWordIsDoubtedAndRespellsNoOther(t *testing.T) {
	data := encode(t, charmap.Windows1252, "Ace³;Muñoz")
	if got, doubtful := codepage.Decode(data); !slices.Equal(got, data) || !slices.Equal(doubtful, []string{"Ace³"}) {
		t.Errorf("got %q, doubting %q", got, doubtful)
	}
}

func TestUnicodeIsLeftAlone(t *testing.T) {
	joined := append([]byte("\ufeffÅsa\r\n"), encode(t, charmap.Windows1250, "Paweł\r\n")...)
	for data, want := range map[string]string{
		"Ace³":                  "Ace³",
		"\xff\xfeA\x00\xb3\x00": "\xff\xfeA\x00\xb3\x00",
		string(joined):          "Åsa\r\nPaweł\r\n",
	} {
		if got, doubtful := codepage.Decode([]byte(data)); string(got) != want || doubtful != nil {
			t.Errorf("%q: got %q, doubting %q", data, got, doubtful)
		}
	}
}

func FuzzCodePage(f *testing.F) {
	f.Add([]byte("Pawe\xb3;1\r\n\xdf\xed;\xa3\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if got, _ := codepage.Decode(data); !utf8.Valid(got) && !bytes.HasSuffix(data, got) {
			t.Errorf("%q is neither decoded nor left alone", got)
		}
	})
}
