const total = (steps) => steps.filter((step) => step.includes("++")).length;
