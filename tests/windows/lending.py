"""Lends Linux's PostgreSQL, Chromium and llama.cpp: python -m tests.windows.lending COMMAND..."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from socketserver import BaseRequestHandler, ThreadingTCPServer
from tempfile import TemporaryDirectory
from threading import Thread

from tests.assistant.llama import llama_server
from tests.classroom.places import OwnServer
from tests.exports.browser import start_chromium


class BrowserForEachCaller(BaseRequestHandler):
    def handle(self):
        with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
            start_chromium(self.request, profile).wait()


def lend(stack):
    """Gives the variables by which the tests find each."""
    database = OwnServer()
    stack.callback(database.remove)
    lent = {"LENT_DATABASE_URL": database.url}
    if shutil.which("chromium"):
        browsers = stack.enter_context(ThreadingTCPServer(("127.0.0.1", 0), BrowserForEachCaller))
        Thread(target=browsers.serve_forever).start()
        stack.callback(browsers.shutdown)
        lent["LENT_BROWSER_PORT"] = str(browsers.server_address[1])
    if shutil.which("llama-server") and os.environ.get("TUTOR_TEST_MODEL"):
        lent["LENT_MODEL_URL"] = stack.enter_context(llama_server())
    return lent


if __name__ == "__main__":
    with ExitStack() as stack:
        sys.exit(subprocess.run(sys.argv[1:], env=os.environ | lend(stack)).returncode)
