"use strict";
(() => {
  const main = document.querySelector("main");
  const questions = [...main.querySelectorAll(".question")];
  const storageKey = `logic-tutor-${main.dataset.quiz}`;
  let tries = recall(); // the letters that were checked for each question, in order

  // A phone may drop the page at any time. Where storage is refused, the answers last until then.
  function recall() {
    try {
      return JSON.parse(localStorage.getItem(storageKey)) || {};
    } catch (refused) {
      return {};
    }
  }

  function remember() {
    try {
      localStorage.setItem(storageKey, JSON.stringify(tries));
    } catch (refused) {
      // as above
    }
  }

  function triesOf(question) {
    return tries[question.id] || "";
  }

  function mark(question, openLetter) {
    for (const input of question.querySelectorAll("input")) {
      input.parentNode.classList.toggle("tried", triesOf(question).includes(input.value));
      input.parentNode.classList.toggle("open", input.value === openLetter);
      input.checked = input.value === openLetter;
    }
    question.querySelector(".reminder").textContent = "";
  }

  function showScore() {
    const places = questions.map((one) => triesOf(one).indexOf(one.querySelector(".right input").value));
    document.getElementById("solved").textContent = places.filter((place) => place >= 0).length;
    document.getElementById("first-try").textContent = places.filter((place) => place === 0).length;
  }

  function showAll() {
    for (const question of questions) mark(question, triesOf(question).slice(-1));
    showScore();
  }

  main.addEventListener("submit", (event) => {
    event.preventDefault();
    const question = event.target.closest(".question");
    const chosen = question.querySelector("input:checked");
    if (!chosen) {
      question.querySelector(".reminder").textContent = main.dataset.reminder;
      return;
    }
    if (!triesOf(question).includes(chosen.value)) tries[question.id] = triesOf(question) + chosen.value;
    remember();
    mark(question, chosen.value);
    showScore();
    const feedback = chosen.parentNode.querySelector(".feedback");
    feedback.focus({ preventScroll: true }); // which is how a screen reader comes to read it
    feedback.scrollIntoView();
  });

  document.getElementById("again").addEventListener("click", (event) => {
    if (!confirm(event.currentTarget.dataset.confirm)) return;
    tries = {};
    remember();
    showAll();
    main.querySelector("h1").focus();
  });

  showAll();
  document.documentElement.classList.add("running");
})();
