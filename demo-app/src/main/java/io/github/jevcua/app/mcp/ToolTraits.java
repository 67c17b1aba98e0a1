package io.github.jevcua.app.mcp;

import io.modelcontextprotocol.spec.McpSchema;

/** What a client shows of a tool, and what it goes by in deciding whether to ask the person first. */
record ToolTraits(String title, Kind kind) {
    enum Kind {
        /** Reads only what this server knows. */
        READS,
        /** May start an app or load a page, and sends no input. */
        LOOKS,
        /** Pauses, stops or resumes work, so it is never held back. */
        STEERS,
        /** Sends input, which must not be sent twice. */
        ACTS
    }

    static ToolTraits of(String tool) {
        return switch (tool) {
            case "listApps" -> new ToolTraits("List the allowed apps", Kind.READS);
            case "observe" -> new ToolTraits("Look at a window", Kind.LOOKS);
            case "executeSubtask" -> new ToolTraits("Do steps in an app", Kind.ACTS);
            case "act" -> new ToolTraits("Act on a control", Kind.ACTS);
            case "window" -> new ToolTraits("Manage a window", Kind.ACTS);
            case "page" -> new ToolTraits("Open or read a page", Kind.ACTS);
            case "desktop" -> new ToolTraits("Use the session, clipboard and notifications", Kind.STEERS);
            case "startTask" -> new ToolTraits("Start a task", Kind.ACTS);
            case "continueTask" -> new ToolTraits("Continue a task", Kind.ACTS);
            case "cancelTask" -> new ToolTraits("Cancel a task", Kind.STEERS);
            case "awaitTask" -> new ToolTraits("Wait for a task", Kind.READS);
            case "reportTask" -> new ToolTraits("Report on a task", Kind.READS);
            case "listTasks" -> new ToolTraits("List the tasks", Kind.READS);
            case "describeTask" -> new ToolTraits("Explain flows", Kind.READS);
            case ServerToolSpecs.AWAIT -> new ToolTraits("Wait for a long call", Kind.READS);
            case ServerToolSpecs.CANCEL -> new ToolTraits("Cancel a long call", Kind.STEERS);
            case ServerToolSpecs.RESUME -> new ToolTraits("Go on after a pause or a stop", Kind.STEERS);
            default -> new ToolTraits(tool, Kind.ACTS);
        };
    }

    McpSchema.ToolAnnotations annotations() {
        return McpSchema.ToolAnnotations.builder()
                .title(title)
                .readOnlyHint(kind == Kind.READS)
                .destructiveHint(kind == Kind.ACTS || kind == Kind.STEERS)
                .idempotentHint(kind == Kind.READS)
                // Any reply may quote a window or a page.
                .openWorldHint(true)
                .build();
    }
}
