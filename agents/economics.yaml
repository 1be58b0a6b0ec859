# Reads as someone who wants a healthy economy: growth, jobs, prices and public finances.
extends: reader
theme: economics
lexicons: [finance/quantities, finance/events, economics/]
