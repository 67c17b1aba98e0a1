package io.github.jevcua.quarkus.internal;

/** The services that can plan. Each is reached through its OpenAI-compatible endpoint. */
public enum PlannerProvider {
    DEEPSEEK("DEEPSEEK_API_KEY", "https://api.deepseek.com", "deepseek-chat"),
    OPENROUTER("OPENROUTER_API_KEY", "https://openrouter.ai/api/v1", "deepseek/deepseek-chat"),
    OPENAI("OPENAI_API_KEY", "https://api.openai.com/v1", "gpt-4.1-mini"),
    ANTHROPIC("ANTHROPIC_API_KEY", "https://api.anthropic.com/v1", "claude-sonnet-4-5"),
    GEMINI("GEMINI_API_KEY", "https://generativelanguage.googleapis.com/v1beta/openai", "gemini-2.5-flash"),
    OLLAMA("OLLAMA_API_KEY", "http://localhost:11434/v1", "llama3.2");

    public final String keyVariable;
    public final String baseUrl;
    public final String model;

    PlannerProvider(String keyVariable, String baseUrl, String model) {
        this.keyVariable = keyVariable;
        this.baseUrl = baseUrl;
        this.model = model;
    }
}
