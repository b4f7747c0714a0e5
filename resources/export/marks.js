// In a "how many", explains a wrong count by the first statement that the student misjudged.
function misjudgedIn(question, count) {
  const statements = [...question.querySelectorAll(".statement")];
  const markOf = (statement) => statement.querySelector("input:checked")?.value;
  // Once as many are marked certain as were counted, the rest were not counted.
  const complete = count > 0 && statements.filter((one) => markOf(one) === "certain").length === count;
  return statements.find((one) => {
    const mark = markOf(one) ?? (complete ? "uncertain" : undefined);
    return mark !== undefined && mark !== one.dataset.is;
  });
}

// Gives the statement that now explains the open option, if any does.
function explainCount(question) {
  question.querySelector(".feedback > .misjudged")?.remove();
  const option = question.querySelector(".option.wrong.open");
  const statement = option && misjudgedIn(question, Number(option.dataset.count));
  const explanation = statement?.querySelector(".misjudged");
  if (explanation) option.querySelector(".feedback").prepend(explanation.cloneNode(true));
  for (const news of question.querySelectorAll(".marks [role=status]")) news.textContent = "";
  return statement;
}

document.addEventListener("change", ({ target }) => {
  const marks = target.closest(".marks");
  const statement = marks && explainCount(marks.closest(".question"));
  if (statement) marks.querySelector("[role=status]").textContent = statement.dataset.news;
});
