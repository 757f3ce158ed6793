package shop.data;

public enum Direction { ASC, DESC }
