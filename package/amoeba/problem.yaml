name: The Wandering Amoeba
source: European Championship 2024, Codeforces 1949J (Amanda the Amoeba)
