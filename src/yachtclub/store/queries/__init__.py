"""The queries, by subject. Each is a function that takes the transaction first.

Statements that every game runs are module constants, since building one costs more than running it.
"""
