package io.github.jevcua.quarkus.internal;

/** The services that can plan. All but Gemini are reached through an OpenAI-compatible endpoint. */
public enum PlannerProvider {
    DEEPSEEK("DEEPSEEK_API_KEY", "https://api.deepseek.com", "deepseek-flash"),
    OPENROUTER("OPENROUTER_API_KEY", "https://openrouter.ai/api/v1", "~deepseek/deepseek-flash-latest"),
    OPENAI("OPENAI_API_KEY", "https://api.openai.com/v1", "gpt-6-luna"),
    ANTHROPIC("ANTHROPIC_API_KEY", "https://api.anthropic.com/v1", "claude-sonnet-5-5"),
    GEMINI("GEMINI_API_KEY", "https://generativelanguage.googleapis.com/v1beta", "gemini-3.8-flash"),
    OLLAMA("OLLAMA_API_KEY", "http://localhost:11434/v1", "llama3.2");

    public final String keyVariable;
    public final String baseUrl;
    public final String model;

    PlannerProvider(String keyVariable, String baseUrl, String model) {
        this.keyVariable = keyVariable;
        this.baseUrl = baseUrl;
        this.model = model;
    }

    /** On these endpoints the default model's reasoning cannot be sent back, and with it on, tool calls are refused. */
    boolean needsReasoningOff(String chosenModel) {
        return (this == OPENAI || this == OPENROUTER) && chosenModel.equals(model);
    }
}
