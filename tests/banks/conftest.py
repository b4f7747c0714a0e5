import json

import pytest

from tests.classroom.conftest import Computer


class Teacher(Computer):
    def add(self, name, content, *options, status=0):
        path = self.folder.with_name(name)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return self("templates", "add", path, *options, status=status)

    @property
    def stored(self):
        path = self.folder / "templates.json"
        return json.loads(path.read_bytes()).get("imported", []) if path.exists() else []

    @property
    def questions(self):
        return [(one["text"], list(one["options"].values()), one["exact"]) for one in self.stored]


@pytest.fixture
def teacher(data_dir):
    return Teacher(data_dir, {})
