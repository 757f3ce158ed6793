package depot;

@org.springframework.stereotype.Component
public class Jobs {
    @org.springframework.kafka.annotation.KafkaListener(topics = "labels")
    void consume(byte[] message) throws Exception {
        new java.io.ObjectInputStream(new java.io.ByteArrayInputStream(message)).readObject(); // want: unsafe-deserialization
    }
}
