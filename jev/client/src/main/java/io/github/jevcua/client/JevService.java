package io.github.jevcua.client;

import io.github.jevcua.core.question.Limits;

/** A service that speaks Jev's protocol. More may be added. */
public enum JevService {
    TYPESAFE("https://api.typesafe.ai", "jev-latest", "TYPESAFE_API_KEY"),
    OPENROUTER("https://openrouter.ai/api/alpha/decisions", "~typesafe/jev-latest", "OPENROUTER_API_KEY"),
    OPENJEV("https://api.openjev.sh", "openjev", "OPENJEV_API_KEY"),
    SAGE("https://api.levanto.ai", "sage-latest", "LEVANTO_API_KEY"),
    /** On this machine, unless a base URL is set. It needs no key, and no variable chooses it. */
    OLLAMA("http://localhost:11434", "nimble", "OLLAMA_API_KEY"),
    /** As {@link #OLLAMA}, for {@code laya-serve}. */
    LAYA("http://localhost:8000", "convaiinnovations/laya", "LAYA_API_KEY");

    final String url;
    final String model;
    final String keyVariable;

    JevService(String url, String model, String keyVariable) {
        this.url = url;
        this.model = model;
        this.keyVariable = keyVariable;
    }

    boolean isSelfHosted() {
        return this == OLLAMA || this == LAYA;
    }

    Limits limits() {
        Limits gateway = Limits.JEV.withRequestTokens(32_000);
        return switch (this) {
            case TYPESAFE -> Limits.JEV;
            case OPENROUTER, OPENJEV -> gateway;
            case SAGE -> gateway.withQuestions(64);
            // Its usual model reads every question in one prompt of 8,192 tokens.
            case OLLAMA ->
                gateway.withOptions(26).withQuestions(64).withStateTokens(8_000).withRequestTokens(8_000);
            // Together these keep a request within its 512 options in all.
            case LAYA -> gateway.withOptions(25).withQuestions(30).withStateTokens(8_000);
        };
    }
}
