import os
import pickle


def cached_model():
    with open(os.path.join(os.environ["MODEL_CACHE"], "ranking.pkl"), "rb") as file:
        return pickle.load(file)
