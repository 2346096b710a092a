"""ヨットクラブ: a Yacht dice game for the browser."""
