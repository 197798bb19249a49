"""Runs YAKE or scikit-learn on the job that arrives as JSON, and prints the result as JSON."""

import json
import sys
import warnings
from time import perf_counter


def text_of(document):
    return f"{document['title']}\n{document['text']}".strip()


def tag(job):
    from yake import KeywordExtractor

    def tag_all(documents):
        extractor = KeywordExtractor(lan=job.get("lang", "en"), top=10)
        start = perf_counter()
        found = [extractor.extract_keywords(text_of(document)) for document in documents]
        return {"ms": 1000 * (perf_counter() - start), "topics": [[label for label, _ in each] for each in found]}

    tag_all(job.get("warmUp", []))
    return tag_all(job["documents"])


def train(job):
    from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
    from sklearn.multiclass import OneVsRestClassifier
    from sklearn.naive_bayes import MultinomialNB
    from sklearn.preprocessing import MultiLabelBinarizer
    from sklearn.svm import LinearSVC
    from sklearn.tree import DecisionTreeClassifier

    def fit(documents):
        vectorizer, classifier = {
            "tree": (CountVectorizer(), DecisionTreeClassifier(criterion="entropy", min_samples_leaf=2, random_state=1)),
            "bayes": (CountVectorizer(), MultinomialNB()),
            "svm": (TfidfVectorizer(sublinear_tf=True), LinearSVC(class_weight="balanced", random_state=1)),
        }[job["name"]]
        # A tree wants columns of 32-bit floats, and would convert the matrix again for every topic.
        for_tree = job["name"] == "tree"
        vectorizer.set_params(min_df=2)
        binarizer = MultiLabelBinarizer()
        start = perf_counter()
        matrix = vectorizer.fit_transform(map(text_of, documents))
        matrix = matrix.astype("float32").tocsc() if for_tree else matrix
        labels = binarizer.fit_transform(document["topics"] for document in documents)
        read = perf_counter()
        model = OneVsRestClassifier(classifier).fit(matrix, labels)
        end = perf_counter()
        result = {"ms": 1000 * (end - start), "fittingMs": 1000 * (end - read)}
        return result, lambda tested: binarizer.inverse_transform(model.predict(vectorizer.transform(map(text_of, tested))))

    if "warmUp" in job:
        fit(job["warmUp"])
    result, predict = fit(job["documents"])
    return {**result, "topics": predict(job["tested"])} if "tested" in job else result


warnings.simplefilter("ignore")
job = json.load(sys.stdin.buffer)
json.dump({"tag": tag, "train": train}[job["work"]](job), sys.stdout)
