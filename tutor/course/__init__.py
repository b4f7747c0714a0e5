"""The course: lessons, readiness, and the plan to the exam."""
