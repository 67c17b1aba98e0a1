package io.github.jevcua.client;

import io.github.jevcua.core.question.Limits;

/** A hosted service that speaks Jev's protocol. More may be added. */
public enum JevService {
    TYPESAFE("https://api.typesafe.ai", "jev-latest", "TYPESAFE_API_KEY", 64_000),
    OPENROUTER("https://openrouter.ai/api/alpha/decisions", "~typesafe/jev-latest", "OPENROUTER_API_KEY", 32_000),
    OPENJEV("https://api.openjev.sh", "openjev", "OPENJEV_API_KEY", 32_000),
    SAGE("https://api.levanto.ai", "sage-latest", "LEVANTO_API_KEY", 32_000);

    final String url;
    final String model;
    final String keyVariable;
    private final int requestTokens;

    JevService(String url, String model, String keyVariable, int requestTokens) {
        this.url = url;
        this.model = model;
        this.keyVariable = keyVariable;
        this.requestTokens = requestTokens;
    }

    Limits limits() {
        return Limits.JEV.withRequestTokens(requestTokens);
    }
}
