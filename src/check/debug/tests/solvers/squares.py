n = 6
attacked = set()


def go(queens):
    row = len(queens)
    if row == n:
        return print(queens)
    for col in range(n):
        if (row, col) not in attacked:
            reach = {(r, col + side * (r - row)) for r in range(row, n) for side in (-1, 0, 1)}
            reach -= attacked
            attacked.update(reach)
            go(queens + [col])
            attacked.difference_update(reach)


go([])
