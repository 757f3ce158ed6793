"use strict";

const book = JSON.parse(document.getElementById("data").textContent);
const form = document.getElementById("filters");
const filters = form.elements;
const list = document.getElementById("list");
const more = document.getElementById("more");
const detail = document.getElementById("detail");

const pageSize = 200;
const paletteSize = 8;
const resultNames = {
  tp: "✓ found", fn: "✗ missed", fp: "✗ flagged", tn: "✓ clean", false: "✗ flagged",
  no_cwe: "no CWE", unknown_path: "unknown path", "": "–",
};
const targets = [...new Set(book.files.map(file => file.target))].filter(Boolean).sort();
let matches = [];

// Children that are strings become text, never markup.
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

const badge = result => element("span", `badge ${result}`, resultNames[result] ?? result);
const colour = run => `c${run % paletteSize}`;
const scannerName = run => element("span", colour(run), element("i", "dot"), book.scanners[run]);

function placeOf(item) {
  const file = book.files[item.file];
  const name = targets.length > 1 && file.target ? `${file.target}/${file.path}` : file.path;
  return (name || "no location") + (item.line ? `:${item.line}` : "");
}

function hasResult(item, wanted, run) {
  const results = run === "" ? item.results : [item.results[run]];
  const labelled = item.kind !== "unlabelled";
  switch (wanted) {
    case "":
      return labelled || results.includes("false");
    case "differ":
      return (labelled || item.results.includes("false")) && new Set(item.results).size > 1;
    case "alone":
      return results.includes("tp") && item.results.filter(result => result === "tp").length === 1;
    default:
      return wanted.split(" ").some(result => results.includes(result));
  }
}

function applyFilters() {
  const words = filters.text.value.toLowerCase().split(/\s+/).filter(Boolean);
  matches = book.cases.filter(item =>
    (!filters.cwe.value || item.cwe === filters.cwe.value) &&
    (!filters.target.value || book.files[item.file].target === filters.target.value) &&
    hasResult(item, filters.result.value, filters.run.value) &&
    words.every(word => item.text.includes(word)));
  const omitted = book.omitted ? ` ${book.omitted} more findings are only in the run file.` : "";
  document.getElementById("shown").textContent = `${matches.length} ${matches.length === 1 ? "case" : "cases"}.${omitted}`;
  list.tBodies[0].replaceChildren();
  list.parentElement.scrollTop = 0;
  showMore();
  if (matches.length) choose(list.tBodies[0].rows[0]);
  else detail.replaceChildren();
}

function showMore() {
  const body = list.tBodies[0];
  for (const item of matches.slice(body.rows.length, body.rows.length + pageSize)) {
    body.append(element("tr", "",
      element("td", "", element("button", "", element("code", "", placeOf(item)))),
      element("td", "", item.cwe),
      element("td", "soft", item.kind),
      ...item.results.map(result => element("td", "", badge(result)))));
  }
  more.hidden = body.rows.length >= matches.length;
}

function choose(row) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  row.setAttribute("aria-current", "true");
  const item = matches[row.sectionRowIndex];
  const code = codeOf(item);
  detail.replaceChildren(
    element("h3", "", placeOf(item)),
    element("p", "soft", [item.kind, item.cwe, item.category].filter(Boolean).join(" · ")),
    element("ul", "", ...item.results.map((result, run) =>
      element("li", "", scannerName(run), " ", badge(result), item.reasons?.[run] ? `: ${item.reasons[run]}` : ""))),
    code);
  const focus = code.querySelector(".labelled, .finding:not(.other)");
  if (focus) code.scrollTop = focus.offsetTop - code.clientHeight / 2;
}

// codeOf shows a case's file, with every finding under its line.
function codeOf(item) {
  const file = book.files[item.file];
  const unplaced = Map.groupBy(file.findings ?? [], finding => finding.line);
  const code = element("div", "code");
  for (const excerpt of file.excerpts ?? []) {
    if (excerpt.first > 1) code.append(element("p", "soft", "⋯"));
    excerpt.lines.forEach((text, offset) => {
      const number = excerpt.first + offset;
      const labelled = number >= item.line && number <= (item.end ?? item.line);
      const line = element("div", labelled ? "line labelled" : "line", text);
      line.dataset.line = number;
      code.append(line);
      for (const finding of unplaced.get(number) ?? []) code.append(noteOf(finding, item));
      unplaced.delete(number);
    });
  }
  for (const finding of [...unplaced.values()].flat().reverse()) {
    code.prepend(noteOf(finding, item, finding.line ? `line ${finding.line}: ` : ""));
  }
  if (!file.excerpts) code.prepend(element("p", "soft", "This file's code is not in the report."));
  return code;
}

function noteOf(finding, item, prefix = "") {
  const cwes = (finding.cwes ?? []).map(id => `CWE-${id}`).join(", ");
  return element("div", `finding ${colour(finding.run)}${book.cases[finding.case] === item ? "" : " other"}`,
    prefix, element("b", "", book.scanners[finding.run]), " ", element("code", "", finding.rule), ` ${cwes} `, badge(finding.fate),
    element("p", "", finding.message ?? ""),
    element("p", "soft", finding.review ? `The model says ${finding.review}` : ""));
}

function setUp() {
  for (const item of book.cases) item.text = `${placeOf(item)} ${item.cwe} ${item.category ?? ""}`.toLowerCase();
  for (const finding of book.files.flatMap(file => file.findings ?? [])) {
    book.cases[finding.case].text += ` ${finding.rule} ${finding.message ?? ""}`.toLowerCase();
  }
  const cwes = [...new Set(book.cases.map(item => item.cwe))].sort(new Intl.Collator("en", { numeric: true }).compare);
  book.scanners.forEach((name, run) => filters.run.add(new Option(name, run)));
  cwes.forEach(name => filters.cwe.add(new Option(name, name)));
  targets.forEach(name => filters.target.add(new Option(name, name)));
  filters.target.hidden = targets.length < 2;
  if (book.scanners.length < 2) {
    filters.run.hidden = true;
    form.querySelectorAll("[value=differ], [value=alone]").forEach(option => option.remove());
  }
  list.tHead.append(element("tr", "",
    ...["Place", "CWE", "Key", ...book.scanners.map((_, run) => scannerName(run))].map(name => element("th", "", name))));

  form.addEventListener("input", applyFilters);
  form.addEventListener("submit", event => event.preventDefault());
  form.querySelector("[type=reset]").addEventListener("click", () => {
    form.reset();
    applyFilters();
  });
  more.addEventListener("click", showMore);
  list.tBodies[0].addEventListener("click", event => choose(event.target.closest("tr")));
  for (const link of document.querySelectorAll("#grid button, #plot .point")) {
    link.addEventListener("click", () => {
      form.reset();
      filters.cwe.value = link.dataset.cwe ?? "";
      filters.run.value = link.dataset.run ?? "";
      if (!link.dataset.cwe) filters.result.value = "fn fp false";
      applyFilters();
      document.getElementById("cases").scrollIntoView();
    });
  }
  applyFilters();
}

setUp();
