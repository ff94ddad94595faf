"""Winning strategies for the hunter game and for row and coins.

`solve` and `solve_many` analyze boards in one Java process, and `read` opens stored results.
"""

# NumPy is imported only where it is used, so that replay.py runs on a bare Python.
from gridmate._java import JavaError
from gridmate._read import read
from gridmate._result import Rejected, Result
from gridmate._solve import solve, solve_many

__all__ = ["JavaError", "Rejected", "Result", "read", "solve", "solve_many"]
