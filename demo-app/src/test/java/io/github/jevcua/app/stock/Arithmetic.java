package io.github.jevcua.app.stock;

/** What a four-function calculator holds after each key. */
final class Arithmetic {
    String entry = "0";
    String expression = "";
    private long left;
    private String operator = "";
    private boolean startsAnew = true;

    void press(String key) {
        if (key.matches("\\d")) {
            entry = startsAnew ? key : entry + key;
            startsAnew = false;
        } else if (key.matches("[-+*/=]")) {
            long right = Long.parseLong(entry);
            expression = (operator.isEmpty() ? "" : expression) + entry + key;
            left = switch (operator) {
                case "+" -> left + right;
                case "-" -> left - right;
                case "*" -> left * right;
                case "/" -> left / right;
                default -> right;
            };
            entry = String.valueOf(left);
            operator = key.equals("=") ? "" : key;
            startsAnew = true;
        } else if (key.matches("AC|CE")) {
            entry = "0";
            startsAnew = true;
            operator = key.equals("AC") ? "" : operator;
            expression = key.equals("AC") ? "" : expression;
        }
    }

    boolean isPending() {
        return !operator.isEmpty();
    }

    /** The number that is being entered; empty after an operator. */
    String typed() {
        return startsAnew ? "" : entry;
    }
}
