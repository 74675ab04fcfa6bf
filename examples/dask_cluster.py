"""Judge a solver on a Dask cluster. For a real one, give `Client` its scheduler's address."""

from distributed import Client

from clew import contest, maze

if __name__ == "__main__":
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        executor = client.get_executor(pure=False)
        summary = contest.judge(maze.Navigator, count=200, seed=1, executor=executor)
    print(summary == contest.judge(maze.Navigator, count=200, seed=1))  # True
