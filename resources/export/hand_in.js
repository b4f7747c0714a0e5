// Saves the answers as a work file, for the student to send to the teacher.
function offerHandIn(form, workSoFar) {
  const [alert, status] = ["alert", "status"].map((role) => form.querySelector(`[role=${role}]`));
  const typed = (name) => form.elements[name].value.replace(/[\s\p{Cc}]+/gu, " ").trim();
  let address = null;

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    event.stopPropagation();
    const { run, answers } = workSoFar();
    const name = typed("student");
    alert.textContent = status.textContent = "";
    if (!answers.length) {
      alert.textContent = form.dataset.nothing;
      return;
    }
    if (!/\p{L}/u.test(name)) {
      alert.textContent = form.dataset.nameless;
      form.elements.student.focus();
      return;
    }
    const { format, version, suffix, saved } = form.dataset;
    const work = { format, version: Number(version), run, name, class: typed("class"), answers };
    // Under a type that it knows, a phone would change the ending of the name.
    const file = new Blob([JSON.stringify(work)], { type: "application/octet-stream" });
    if (address) URL.revokeObjectURL(address);
    address = URL.createObjectURL(file);
    const stem = [...`${name} - ${document.title}`.replace(/[\\/:*?"<>|~]/g, "").replace(/^[. ]+/, "")];
    const download = stem.slice(0, 60).join("").trim() + suffix;
    Object.assign(document.createElement("a"), { href: address, download }).click();
    status.textContent = saved.replace("FILE", () => download);
    status.scrollIntoView({ block: "nearest" });
  });
}
