// Text in an element with `data-fit` is set smaller, through --fit, until all of it shows.

const [STEP, SMALLEST] = [0.07, 0.5];

export function fitText(root) {
  const signature = (element) => `${element.clientWidth} ${element.textContent}`;
  let unfitted = [...root.querySelectorAll("[data-fit]")].filter((element) => element.fitted !== signature(element));
  for (const element of unfitted) element.fitted = signature(element);
  for (let fit = 1; unfitted.length && fit > SMALLEST; fit -= STEP) {
    for (const element of unfitted) element.style.setProperty("--fit", fit);
    unfitted = unfitted.filter((element) => element.scrollHeight > element.clientHeight + 1);
  }
}
