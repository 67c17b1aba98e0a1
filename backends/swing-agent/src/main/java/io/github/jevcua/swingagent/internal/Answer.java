package io.github.jevcua.swingagent.internal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The agent's answer to a request. */
public final class Answer {
    /** Why it was not done; empty if it was. */
    public String failure = "";

    /** Whether the app got anything. */
    public boolean sent;

    public long revision;

    /** Whether keys would reach the window that was read, or its front dialog. */
    public boolean active;

    public boolean truncated;
    public String language = "";

    /** In tree order. None once the window has closed. */
    public final List<Node> nodes = new ArrayList<>();

    void write(DataOutputStream out) throws IOException {
        Wire.writeText(out, failure);
        out.writeBoolean(sent);
        out.writeLong(revision);
        out.writeBoolean(active);
        out.writeBoolean(truncated);
        Wire.writeText(out, language);
        out.writeInt(nodes.size());
        for (Node node : nodes) {
            node.write(out);
        }
        out.flush();
    }

    public static Answer read(DataInputStream in) throws IOException {
        Answer answer = new Answer();
        answer.failure = Wire.readText(in);
        answer.sent = in.readBoolean();
        answer.revision = in.readLong();
        answer.active = in.readBoolean();
        answer.truncated = in.readBoolean();
        answer.language = Wire.readText(in);
        for (int left = in.readInt(); left > 0; left--) {
            answer.nodes.add(Node.read(in));
        }
        return answer;
    }
}
