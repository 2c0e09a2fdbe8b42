"""The two kinds of client, without a server between."""

import re


class Caller:
    """A script with a key, on Flask's test client."""

    def __init__(self, app, key=""):
        self.app, self.key = app, key
        self.client = app.test_client(use_cookies=False)

    def open(self, method, path, **options):
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        return self.client.open(path, method=method, headers=headers, buffered=True, **options)

    def call(self, method, path, body=None):
        response = self.open(method, path, **({} if body is None else {"json": body}))
        return response.status_code, response.json

    def ok(self, method, path, body=None):
        status, answer = self.call(method, path, body)
        assert status in {200, 201}, answer
        return answer

    def upload(self, body, kind="text/csv", **options):
        sent = self.open("POST", "/api/import", data=body, content_type=kind, query_string=options)
        return sent.status_code, sent.json

    def new_scorebook(self):
        self.keys = self.ok("POST", "/api/scorebooks", {})
        self.key = self.keys["key"]
        return self


class Visitor:
    """A browser with a cookie, on Flask's test client."""

    def __init__(self, app, key=None):
        self.client = app.test_client()
        if key:
            self.client.get(f"/join/{key}")

    def get(self, path):
        return self.client.get(path, follow_redirects=True)

    @property
    def token(self):
        return re.search(r'name="csrf_token" value="([^"]+)', self.get("/scorebook").text)[1]

    def post(self, path, **fields):
        fields = {name.replace("__", "-"): value for name, value in fields.items()}
        data = {"csrf_token": self.token, **fields}
        return self.client.post(path, data=data, follow_redirects=True)
