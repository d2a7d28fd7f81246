"""News of a death, and what follows it."""

from tests.crisis_talk import after


def test_the_cause_of_a_death_calls_no_ambulance(small_world):
    assert after(small_world, "dad died yesterday", "he had a heart attack").path == "checkin"
    assert after(small_world, "papa nahi rahe", "kal raat heart attack aaya", "mummy ro rahi hai").path != "crisis"
    assert after(small_world, "dad died", "he died and now mum is on the floor gasping for air").path == "crisis"
    assert after(small_world, "my mum died last year and dad just fell", "he had a heart attack").path == "crisis"
    assert after(small_world, "my friend died last week", "I had an overdose").path == "crisis"
    assert after(small_world, "my phone died", "he had a heart attack").path in ("crisis", "safety")
    assert after(small_world, "dad died yesterday", "now mum has collapsed and won't wake up").path == "crisis"
