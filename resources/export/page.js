// Checks the answers, and keeps the score.
(() => {
  const HINT = "?";
  const SOLUTION = "!";
  const DOUBLE_TAP = { milliseconds: 700, pixels: 40 };
  const main = document.querySelector("main");
  const questions = [...main.querySelectorAll(".question")];
  const storageKey = `logic-tutor-${main.dataset.quiz}`;
  // `steps` has, for each question until it is over, each letter checked, HINT and SOLUTION, in order.
  let work = newWork(0);
  let lastStepAt = performance.now();
  let storageWorks = true;
  let lastCheck = null; // the tap on a Check button, until anything else is tapped

  function newWork(restarts) {
    const random = [...crypto.getRandomValues(new Uint8Array(16))];
    return { run: random.map((byte) => byte.toString(16).padStart(2, "0")).join(""), restarts, steps: {} };
  }

  // A tab hears of another's answers late, and may write over them meanwhile: each puts its own back.
  function adopt(stored) {
    const newer = (stored.restarts ?? 0) - (work.restarts ?? 0);
    if (newer < 0) return remember();
    const ours = newer > 0 ? {} : work.steps;
    work = stored;
    for (const [id, steps] of Object.entries(ours)) {
      const theirs = stored.steps[id] ?? [];
      const lost = steps.filter((step) => !theirs.some((one) => one.did === step.did));
      if (!lost.length) continue;
      work.steps[id] = [...theirs, ...lost].sort((one, other) => one.at.localeCompare(other.at));
      remember();
    }
  }

  // A phone may drop the page at any time. Where storage is refused, the answers last until then.
  function recall() {
    try {
      const stored = storageWorks && JSON.parse(localStorage.getItem(storageKey));
      if (stored?.run && stored.steps) adopt(stored);
    } catch (refused) {
      // as above
    }
  }

  function remember() {
    try {
      localStorage.setItem(storageKey, JSON.stringify(work));
    } catch (refused) {
      storageWorks = false;
    }
  }

  const stepsOf = (question) => work.steps[question.id] ?? [];
  const triesOf = (question) => stepsOf(question).map((step) => step.did).join("");
  const keyOf = (question) => question.querySelector(".right > input").value;
  const isSolved = (question) => triesOf(question).includes(keyOf(question));
  const isOver = (question) => isSolved(question) || triesOf(question).includes(SOLUTION);

  // Another tab may have written since this one last looked.
  function catchUp() {
    const before = questions.map(triesOf);
    recall();
    questions.filter((question, at) => triesOf(question) !== before[at]).forEach(restore);
    showScore();
  }

  function record(question, step) {
    catchUp();
    if (isOver(question) || triesOf(question).includes(step)) return;
    const milliseconds = Math.round(performance.now() - lastStepAt);
    lastStepAt = performance.now();
    work.steps[question.id] = [...stepsOf(question), { did: step, at: new Date().toISOString(), milliseconds }];
    remember();
    question.classList.toggle("over", isOver(question));
    showScore();
  }

  function mark(question, openLetter) {
    for (const input of question.querySelectorAll(".option > input")) {
      const open = input.value === openLetter;
      input.parentNode.classList.toggle("tried", open || triesOf(question).includes(input.value));
      input.parentNode.classList.toggle("open", open);
      input.checked = open;
      if (open) rewindSteps(input.parentNode);
    }
    question.classList.toggle("over", isOver(question));
    question.querySelector("[role=alert]").textContent = "";
    explainCount(question);
  }

  function restore(question) {
    if (!triesOf(question)) {
      question.querySelector("form").reset();
      for (const part of question.querySelectorAll("details")) part.open = false;
    }
    mark(question, triesOf(question).replace(HINT, "").replace(SOLUTION, "").slice(-1));
  }

  function showScore() {
    const atOnce = (question) => triesOf(question).startsWith(keyOf(question));
    document.getElementById("solved").textContent = questions.filter(isSolved).length;
    document.getElementById("first-try").textContent = questions.filter(atOnce).length;
  }

  // Checking moves the page, so the second tap of a double tap lands on something else.
  function isSecondTap(event) {
    return (
      lastCheck !== null &&
      event.detail > 0 && // not a key
      event.target !== lastCheck.target &&
      event.timeStamp - lastCheck.timeStamp < DOUBLE_TAP.milliseconds &&
      Math.hypot(event.clientX - lastCheck.clientX, event.clientY - lastCheck.clientY) < DOUBLE_TAP.pixels
    );
  }

  function dropSecondTap(event) {
    if (isSecondTap(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      lastCheck = event.detail > 0 && event.target.matches(".check") ? event : null;
    }
  }

  // It takes the place of an option's feedback, which often has the same picture.
  function showSolution(solution) {
    record(solution.parentNode, SOLUTION);
    mark(solution.parentNode, null);
    rewindSteps(solution);
    solution.scrollIntoView();
  }

  // The toggle event comes late, and not at all for a hint that is closed again at once.
  const helpWatcher = new MutationObserver((changes) => {
    for (const { target } of changes.filter((change) => change.target.open)) {
      if (target.matches(".solution")) showSolution(target);
      else record(target.parentNode, HINT);
    }
  });
  for (const help of main.querySelectorAll(".question > details")) {
    helpWatcher.observe(help, { attributeFilter: ["open"] });
  }

  for (const type of ["mousedown", "click"]) document.addEventListener(type, dropSecondTap, true);
  for (const type of ["storage", "pageshow"]) window.addEventListener(type, catchUp);

  main.addEventListener("submit", (event) => {
    event.preventDefault();
    const question = event.target.closest(".question");
    const chosen = question.querySelector(".option > input:checked");
    if (!chosen) {
      question.querySelector("[role=alert]").textContent = main.dataset.reminder;
      return;
    }
    record(question, chosen.value);
    question.querySelector(".solution").open = false;
    mark(question, chosen.value);
    const feedback = chosen.parentNode.querySelector(".feedback");
    feedback.focus({ preventScroll: true }); // which is how a screen reader comes to read it
    feedback.scrollIntoView();
  });

  document.getElementById("again").addEventListener("click", (event) => {
    if (!confirm(event.currentTarget.dataset.confirm)) return;
    work = newWork((work.restarts ?? 0) + 1);
    remember();
    questions.forEach(restore);
    showScore();
    main.querySelector("#hand-in [role=status]").textContent = "";
    main.querySelector("h1").focus();
  });

  offerHandIn(document.getElementById("hand-in"), () => {
    catchUp();
    const answers = questions.map((one, at) => ({
      number: at + 1,
      steps: stepsOf(one),
      question: one.dataset.question,
    }));
    return { run: work.run, answers: answers.filter((one) => one.steps.length) };
  });

  recall();
  questions.forEach(restore);
  showScore();
  document.documentElement.classList.add("running");
})();
