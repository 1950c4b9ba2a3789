"""What befalls those whom the GM picks as being near."""
