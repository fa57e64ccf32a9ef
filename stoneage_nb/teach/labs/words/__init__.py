"""Each lab's goals, questions, worksheet and advice for the teacher."""
