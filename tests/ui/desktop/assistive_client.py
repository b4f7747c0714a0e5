"""Signs in, takes a quiz and a lesson and signs out, knowing the window only through AT-SPI.

    assistive_client.py WRONG RIGHT COMMAND...

Runs on the system's Python, in an X and D-Bus session. Prints as JSON what had the focus after each step.
"""

import json
import re
import subprocess
import sys
import time

import pyatspi


def on_screen(node):
    for child in node:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from on_screen(child)


def everything():
    return [node for program in pyatspi.Registry.getDesktop(0) if program for node in on_screen(program)]


def wait_for(what, wanted):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        try:
            if found := [node for node in everything() if wanted(node)]:
                return found[-1]
        except Exception as problem:  # a widget may go while it is being asked about
            print(problem, file=sys.stderr)
        time.sleep(0.1)
    sys.exit(f"no {what} among {[node.name[:40] for node in everything() if node.name]}")


def named(role, start):
    return wait_for(start, lambda node: node.getRoleName() == role and node.name.startswith(start))


def act(node, name):
    actions = node.queryAction()
    actions.doAction([actions.getName(at) for at in range(actions.nActions)].index(name))


def has_focus(node):
    return node.getState().contains(pyatspi.STATE_FOCUSED)


def focused_on(start):
    return wait_for(f"focus on {start}", lambda one: has_focus(one) and one.name.startswith(start)).name


def answer(letter):
    act(named("radio button", f"Risposta {letter}:"), "Toggle")
    focused_on(f"Risposta {letter}:")
    act(named("push button", "Verifica"), "Press")


def press(label):
    act(named("push button", label), "Press")


def unnamed():
    focusable = (node for node in everything() if node.getState().contains(pyatspi.STATE_FOCUSABLE))
    return [node.getRoleName() for node in focusable if not node.name]


def sign_in(name):
    field = named("text", "Nome e cognome")
    # With no window manager, nothing else gives the window the keyboard.
    subprocess.run(["xdotool", "search", "--name", "Logic Tutor", "windowfocus"], check=True)
    field.queryEditableText().setTextContents(name)
    press("Entra")


def take_quiz(heard, wrong, right):
    heard["question"] = focused_on("Domanda 1")
    heard["unnamed"] += unnamed()
    answer(wrong)
    heard["wrong"] = focused_on("Risposta sbagliata")
    heard["unnamed"] += unnamed()
    answer(right)
    heard["right"] = focused_on("Esatto")
    press("Concludi")
    heard["summary"] = focused_on("Quiz concluso")


def take_lesson(heard):
    """Asking to be shown each answer, which must then be what has the focus."""
    total = int(re.match(r"1 di (\d+)", focused_on("1 di "))[1])
    for number in range(1, total + 1):
        heard["steps"].append(lead := focused_on(f"{number} di {total}"))
        heard["unnamed"] += unnamed()
        if any(node.name == "Mostramelo" for node in everything()):
            press("Mostramelo")
            reply = wait_for("a reply", lambda one, lead=lead: has_focus(one) and one.name not in ("", lead))
            heard["replies"].append(reply.name)
        press("Concludi la lezione" if number == total else "Avanti")


def main(wrong, right, *command):
    heard = {"unnamed": [], "steps": [], "replies": []}
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as program:
        try:
            sign_in("Giulia")
            take_quiz(heard, wrong, right)
            press("Vai al piano di oggi")
            focused_on("Inizia")
            heard["unnamed"] += unnamed()
            press("Percorso")
            press("Lezione: Negare «tutti»")
            take_lesson(heard)
            press("Torna al percorso")
            press("Giulia · Esci")
            heard["end"] = focused_on("Nome e cognome")
            print(f"\n{json.dumps(heard)}")
        finally:
            program.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])
