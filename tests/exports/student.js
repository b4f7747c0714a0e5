// Runs in a page that holds the export in a frame as wide as a phone, and reports what a student meets.
const frame = document.querySelector("iframe");
const loaded = () => new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
const all = (selector, within = frame.contentDocument) => [...within.querySelectorAll(selector)];
const shown = (selector, within) => all(selector, within).filter((one) => one.checkVisibility());
const score = () => all("#solved, #first-try").map((one) => Number(one.textContent));

function answer(question, letter) {
  if (letter) all(".option > label", question)["ABCDE".indexOf(letter)].click();
  const early = shown(".feedback", question).filter((one) => one.parentNode.firstElementChild.value === letter);
  question.querySelector(".check").click();
  const [feedback, ...others] = shown(".feedback", question);
  const root = frame.contentDocument.documentElement;
  return {
    text: feedback?.innerText,
    name: feedback?.ariaLabel,
    alone: others.length === 0 && early.length === 0,
    focused: feedback === frame.contentDocument.activeElement,
    fits: root.scrollWidth <= root.clientWidth,
    reminder: question.querySelector("[role=alert]").innerText,
  };
}

async function sit(tries) {
  await loaded();
  const questions = all(".question");
  const seen = { unchosen: answer(questions[0]) };
  seen.answers = questions.map((question, at) => [...tries[at]].map((letter) => answer(question, letter)));
  seen.last = questions.at(-1).innerText;
  seen.score = score();
  seen.broken = all("img").filter((image) => !image.naturalWidth || !image.alt).length;
  seen.smallest = Math.min(...shown("label, button, summary").map((one) => one.offsetHeight));
  seen.requests = frame.contentWindow.performance.getEntriesByType("resource").map((one) => one.name);
  frame.contentWindow.location.reload();
  await loaded();
  seen.remembered = score();
  frame.contentWindow.confirm = () => true;
  all("#again")[0].click();
  seen.cleared = [...score(), shown(".feedback").length];
  frame.sandbox = "allow-same-origin"; // as a phone's preview, with no script
  frame.src += "?unscripted";
  await loaded();
  all(".option > label")[1].click();
  seen.unscripted = [shown("button").length, ...shown(".feedback").map((one) => one.ariaLabel)];
  document.querySelector("pre").textContent = JSON.stringify(seen);
}
