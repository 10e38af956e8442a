n = 6
board = [[0] * n for _ in range(n)]


def is_safe(row, col):
    for r in range(row):
        if board[r][col]:
            return False
    r, c = row - 1, col - 1
    while r >= 0 and c >= 0:
        if board[r][c]:
            return False
        r, c = r - 1, c - 1
    r, c = row - 1, col + 1
    while r >= 0 and c < n:
        if board[r][c]:
            return False
        r, c = r - 1, c + 1
    return True


def go(row):
    if row == n:
        return print(board)
    for col in range(n):
        if is_safe(row, col):
            board[row][col] = 1
            go(row + 1)
            board[row][col] = 0


go(0)
