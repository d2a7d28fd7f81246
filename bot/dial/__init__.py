"""The page behind a card's call and text buttons."""
