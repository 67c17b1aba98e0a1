package io.github.jevcua.bench.trial;

/** What differs between two runs of one job. */
record Placeholders(String home, int port) {
    String expand(String text) {
        return text.replace("$HOME", home).replace("$PORT", String.valueOf(port));
    }

    String restore(String text) {
        return text.replace(home, "$HOME").replaceAll(":" + port + "\\b", ":\\$PORT");
    }

    String origin() {
        return "http://127.0.0.1:" + port;
    }
}
