package api

// exampleBodies has a request for each route that takes JSON, by its id. A test
// sends them all, with real ids in place of those in capitals.
var exampleBodies = map[string]string{
	"createPlayer":           `{"name": "Ada"}`,
	"updatePlayer":           `{"name": "Ada L."}`,
	"issuePlayerToken":       `{"scope": "read", "label": "my coach", "expires_at": "2035-01-01T00:00:00Z"}`,
	"createPlayerUploadURL":  `{"filename": "2025.zip"}`,
	"setPlayerUploadOptions": `{"hero": "Ada"}`,
	"createPlayerWebhook":    `{"url": "https://app.example/hook"}`,

	"createClub":           `{"name": "The Aces", "timezone": "Europe/Stockholm"}`,
	"updateClub":           `{"public": "full", "sections": ["nights", "records"]}`,
	"issueClubToken":       `{"scope": "upload", "label": "the tournament clock"}`,
	"createClubUploadURL":  `{"filename": "saves.zip"}`,
	"setClubUploadOptions": `{"date_order": "dmy"}`,
	"previewClubUpload":    `{"columns": "Stake=buyin,F=ignore"}`,
	"createClubWebhook":    `{"url": "https://club.example/hook", "events": ["club.results"]}`,

	"postNight": `{"id": "game-41", "date": "2026-03-05", "buyin": 20, "results": [{"name": "Ann", "place": 1, "winnings": 80},
		{"name": "Bo", "place": 2}, {"name": "Cy", "place": 3}, {"name": "Di", "place": 4}]}`,
	"correctNight":      `{"date": "2026-03-06", "buyin": 25}`,
	"pickCopy":          `{"copy": "COPY_ID"}`,
	"renameClubPlayer":  `{"name": "Annie"}`,
	"mergeClubPlayer":   `{"into": "OTHER_PLAYER_ID"}`,
	"unmergeClubPlayer": `{}`,

	"createSeason":  `{"name": "Spring", "from": "2026-03-01", "to": "2026-05-31", "formula": "neau", "best_nights": 8}`,
	"replaceSeason": `{"name": "Spring", "from": "2026-03-01", "to": "2026-06-30", "formula": "linear"}`,
	"adjustPoints":  `{"player_id": "PLAYER_ID", "points": 5, "reason": "Dealt the final table"}`,
	"previewGames":  exampleGames,
	"chartGames":    exampleGames,
}

const exampleGames = `{"games": [{"players": 9, "buyin": 20}, {"players": 30, "buyin": 20}], "formulas": [{"formula": "neau"}]}`
