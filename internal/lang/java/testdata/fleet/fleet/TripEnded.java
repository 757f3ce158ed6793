package fleet;
public record TripEnded(String plate) {}
