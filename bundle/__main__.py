"""Builds dist/logic-tutor for the system that it runs on: python run.py bundle

Given a name, it builds in that folder of dist instead.
"""

import os
import shutil
import sys
from pathlib import Path

import PyInstaller.__main__
from PySide6.QtGui import QGuiApplication, QIcon

HERE = Path(__file__).resolve().parent
WORK, FOLDER = (
    Path(HERE.parent, "build", *sys.argv[1:]),
    Path(HERE.parent, "dist", *sys.argv[1:], "logic-tutor"),
)


def draw_icons() -> None:
    application = QGuiApplication(["icons", "-platform", "offscreen"])
    image = QIcon(str(HERE.parent / "resources" / "icons" / "app.svg")).pixmap(256).toImage()
    for suffix in ("png", "ico", "icns"):
        if not image.save(str(WORK / f"logic-tutor.{suffix}")):
            sys.exit(f"Qt could not write the icon as .{suffix}")
    application.shutdown()


WORK.mkdir(parents=True, exist_ok=True)
draw_icons()
os.environ["QT_QPA_PLATFORM"] = "offscreen"  # PyInstaller asks Qt about itself
places = ["--workpath", str(WORK), "--distpath", str(FOLDER.parent)]
PyInstaller.__main__.run(["--noconfirm", "--log-level=WARN", *places, str(HERE / "logic-tutor.spec")])
shutil.copytree(WORK / "licences", FOLDER / "licences")
shutil.copy(HERE / "logic-tutor.example.ini", FOLDER)
if sys.platform == "linux":
    shutil.copy(HERE / "logic-tutor.desktop", FOLDER)
    shutil.copy(WORK / "logic-tutor.png", FOLDER)
print(FOLDER)
