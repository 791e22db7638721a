package rating

// Estimate returns a player's FeltIQ and ±, even while they are not shown.
func (r *Ratings) Estimate(id string) (feltIQ, plusMinus float64) {
	s := r.model.skills[r.model.index[id]].at(len(r.nights))
	return s.feltIQ(), s.plusMinus()
}

// ClubAt returns a club with this ClubIQ.
func ClubAt(value float64) ClubIQ {
	var c ClubIQ
	c.setValue(value)
	return c
}
