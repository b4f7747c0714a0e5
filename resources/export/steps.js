// Shows a solution one step at a time, with the latest picture.
function showStep(stepper, position) {
  const steps = [...stepper.querySelectorAll("ol > .step")];
  const current = Math.max(0, Math.min(position, steps.length - 1));
  const isDrawn = (at) => steps[at].querySelector(".drawing") !== null;
  // A picture holds what the steps up to it have found; the words of those since then stay in sight.
  let first = current;
  if (stepper.querySelector(".drawing")) {
    while (first > 0 && !isDrawn(first - 1)) first -= 1;
    if (first > 0 && !isDrawn(current)) first -= 1;
  }
  steps.forEach((step, at) => {
    step.hidden = at < first || at > current;
    step.setAttribute("aria-current", at === current ? "step" : "false");
    const waiting = step.hidden ? null : step.querySelector("template");
    if (waiting) waiting.replaceWith(waiting.content);
  });
  for (const button of stepper.querySelectorAll("[data-move]")) {
    // Not `disabled`, which would drop the keyboard's focus.
    button.setAttribute("aria-disabled", current === (button.dataset.move < 0 ? 0 : steps.length - 1));
  }
  stepper.dataset.at = current;
  return steps[current];
}

function rewindSteps(within) {
  for (const stepper of within.querySelectorAll(".stepper")) showStep(stepper, 0);
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-move]")) return;
  const stepper = target.closest(".stepper");
  const step = showStep(stepper, Number(stepper.dataset.at) + Number(target.dataset.move));
  stepper.querySelector("[role=status]").textContent = step.querySelector("p").textContent;
  const { top, bottom } = stepper.getBoundingClientRect();
  if (bottom > innerHeight && top > innerHeight / 2) stepper.scrollIntoView();
});
