"""Answers a question as assistive technology does, knowing the window only through AT-SPI.

    assistive_client.py WRONG RIGHT COMMAND...

Runs on the system's Python, in an X and D-Bus session. Prints as JSON what had the focus after each step.
"""

import json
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


def focused_on(start):
    node = wait_for(
        f"focus on {start}",
        lambda one: one.getState().contains(pyatspi.STATE_FOCUSED) and one.name.startswith(start),
    )
    return node.name


def answer(letter):
    act(named("radio button", f"Risposta {letter}:"), "Toggle")
    focused_on(f"Risposta {letter}:")
    act(named("push button", "Verifica"), "Press")


def main(wrong, right, *command):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as program:
        try:
            named("push button", "Verifica")
            # With no window manager, nothing else gives the window the keyboard.
            subprocess.run(["xdotool", "search", "--name", "Logic Tutor", "windowfocus"], check=True)
            heard = {"question": focused_on("Domanda 1")}
            answer(wrong)
            heard["wrong"] = focused_on("Risposta sbagliata")
            focusable = (node for node in everything() if node.getState().contains(pyatspi.STATE_FOCUSABLE))
            heard["unnamed"] = [node.getRoleName() for node in focusable if not node.name]
            answer(right)
            heard["right"] = focused_on("Esatto")
            act(named("push button", "Concludi"), "Press")
            heard["summary"] = focused_on("Quiz concluso")
            print(f"\n{json.dumps(heard)}")
        finally:
            program.terminate()


if __name__ == "__main__":
    main(*sys.argv[1:])
